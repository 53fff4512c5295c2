format: 1
version: "1.0"
description: Ranks the changes between two versions of a contract.
