from graphprose.cli import main

main()
