"""`python -m alchemists.server.openapi` prints the description that the client's types are made from."""

import json

from alchemists.server.app import create_api

if __name__ == "__main__":
    print(json.dumps(create_api().openapi(), indent=1))
