format: 1
version: "1.1"
description: Ranks the changes between two versions of a contract.
