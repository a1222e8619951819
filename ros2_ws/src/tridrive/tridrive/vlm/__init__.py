"""Running a vision-language model under a grammar, in this process or on a server."""
