"""Print the JSON Schema of the room socket, which `docs/protocol.schema.json` must equal."""

import json

from wordmeadow.server.protocol import schema

if __name__ == "__main__":
    print(json.dumps(schema(), indent=1, ensure_ascii=False))
