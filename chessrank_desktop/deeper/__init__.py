"""Go deeper: long searches and Syzygy tablebases. Nothing here can change a review."""
