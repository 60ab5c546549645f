"""A stand-in for API Gateway, DynamoDB and S3, so that a family can play without AWS."""


class CannotStart(Exception):
    """Its message is one line that tells the user what to do."""
