from npc_runtime.tools.cli import main

main()
