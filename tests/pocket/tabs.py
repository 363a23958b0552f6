import asyncio
import json

from alchemists.pocket.host import Host
from alchemists.tables.thinking import Mind


async def ponder_here(matter):
    return Mind().ponder(matter)


class Tab:
    def __init__(self, values, ponder=ponder_here):
        self.values, self.expected, self.told = values, [], asyncio.Queue()
        self.host = Host(values, ponder, lambda: self.expected.append("bots"))

    async def ask(self, method, path, token=None, **body):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        path, _, query = path.partition("?")
        reply = await self.host.send(method, path, query, headers, json.dumps(body).encode())
        return json.loads(reply.body)

    async def new(self, rival):
        made = await self.ask("POST", "/api/tables", seats=[{"name": "Ada"}, rival])
        return made["id"], made["tokens"][0]

    async def keep(self, table, token, choice=0):
        state = await self.ask("GET", f"/api/tables/{table}", token)
        answer = {"decision": state["decision"], "move": state["view"]["moves"][choice]}
        return await self.ask("POST", f"/api/tables/{table}/moves", token, **answer)

    def follow(self, table, token):
        return self.host.follow(table, token, True, lambda message: self.told.put(json.loads(message)))

    async def hears(self, test):
        while not test(message := await self.told.get()):
            pass
        return message
