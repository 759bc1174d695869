"""What builds resources/ and what benchmarks. Not shipped."""
