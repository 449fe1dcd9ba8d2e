"""Documents on paper, as PDF files and as pictures."""
