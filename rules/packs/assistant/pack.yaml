format: 1
version: "1"
description: Understands requests in plain English or Chinese, and finds answers in documents.
