from schimmel.cli.main import main

raise SystemExit(main())
