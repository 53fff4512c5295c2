format: 1
version: "1.0"
description: Positions for the buyer or the seller under a Chinese contract of sale or for services.
