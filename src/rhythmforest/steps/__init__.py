"""What the workflow's rules call. A step reads files, and returns its outputs' contents."""
