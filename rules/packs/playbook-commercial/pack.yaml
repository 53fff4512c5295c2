format: 1
version: "1.0"
description: Positions for the customer or the supplier of goods, services or software.
