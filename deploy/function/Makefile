# What `sam build` runs, from the root of the repository. SAM copies the folder that CodeUri names
# before it builds, which is why this file has one to itself. In a fresh clone it sets up .venv first.

build-Function:
	$(MAKE) --no-print-directory --silent .venv/.installed
	.venv/bin/python -m deploy.bundle --for $(or $(BUNDLE_FOR),lambda) "$(ARTIFACTS_DIR)"
