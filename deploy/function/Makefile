# What `sam build` runs, from the root of the repository. SAM copies the folder that CodeUri names
# before it builds, which is why this file has one to itself.

build-Function:
	.venv/bin/python -m deploy.bundle --for $(or $(BUNDLE_FOR),lambda) "$(ARTIFACTS_DIR)"
