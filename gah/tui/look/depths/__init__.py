"""The themes on terminals with fewer colours than they are made of: 256, 16 or none."""
