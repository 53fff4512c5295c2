format: 1
version: "1.0"
description: Positions for the discloser or the recipient under a confidentiality agreement.
