"""`tickclause verify` and `audit-pack`."""

import dataclasses

from app.options import ATTENTION, CLEAR, Options, Work


def verify(options: Options) -> int:
    """Check that nothing in the history was altered."""
    from app.output.lists import print_verification
    from app.output.plain import print_json
    from app.wiring import service_for

    with service_for(options, has_run=False) as service:
        found = service.verify()
    if options.json:
        print_json({"ok": found.problem is None, **dataclasses.asdict(found)})
    else:
        print_verification(found)
    return ATTENTION if found.problem else CLEAR


COMMANDS: dict[str, Work] = {"verify": verify}
