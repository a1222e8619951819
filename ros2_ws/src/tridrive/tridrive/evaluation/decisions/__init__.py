"""The VLMs' decisions on an annotated set, as in MTRDrive."""
