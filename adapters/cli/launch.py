"""Where the `flamewar` command begins."""

from adapters.cli import garbage


def launch() -> None:
    with garbage.loading():  # which takes a tenth off the time to start
        from adapters.cli.main import main
    main()
