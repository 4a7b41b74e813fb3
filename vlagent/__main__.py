from vlagent.cli import main

main()
