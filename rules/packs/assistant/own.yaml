# Your own example requests, by intent, as in examples.yaml. `tickclause ask --teach` adds to the workspace's copy.
