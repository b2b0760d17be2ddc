from askance.cli.main import main

main()
