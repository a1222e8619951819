"""Running a vision-language model under a grammar."""
