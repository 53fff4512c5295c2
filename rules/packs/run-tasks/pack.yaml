format: 1
version: "1"
description: The words, questions and standing rules that all task packs share.
