import asyncio

import rattler


async def main():
    records = await rattler.solve(["conda-forge"], ["mongodb=8.3"], virtual_packages=rattler.VirtualPackage.detect())
    await rattler.install(records, "/conda", show_progress=False)


asyncio.run(main())
