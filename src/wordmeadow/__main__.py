from wordmeadow.cli import main

main()
