# Labels and titles by which a paper is known.
