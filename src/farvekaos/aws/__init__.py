"""The service on AWS: the Lambda handler, the DynamoDB store and the PostToConnection sender."""
