"""What the installers say. The catalogues of resources/translations hold the other languages."""

CONTEXT = "installer"
# A language that NSIS does not know leaves this as it is, and is not in the Windows installer.
NSIS_CONTEXT, NSIS_NAME = "the name that NSIS has for this language", "English"

LINUX = {
    "name": "Khuligan",
    "kind": "Dice game",
    "comment": "Play the dice game Hooligan with friends or bots",
    "keywords": "dice;hooligan;",
    "summary": "Play dice with friends or bots",
    "description": (
        "MIT</project_license> <description> <p> The dice game Hooligan: five dice, seven "
        "sectors and three throws a turn. Play with friends at one screen or against bots, "
        "ask for a hint, and see after the game how much was luck and how much was skill. It "
        "works offline, with no accounts and no real money."
    ),
    "saved_game": "Khuligan game",
    "added": "Khuligan is in the menu, under Games.",
    "removed": "Khuligan is no longer in the menu.",
    "usage": "usage: add-to-menu [--remove]",
}
WINDOWS = {
    "Title": "Khuligan",
    "SetupTitle": "Khuligan Setup",
    "Removing": "Uninstall Khuligan",
    "WhereTo": "Where should the game go?",
    "Welcome": (
        "Khuligan will be installed for you alone, so it needs no administrator rights.\n\nIf "
        "an earlier version is in this folder, it is replaced. Your games and records stay."
    ),
    "Wait": "This takes a few seconds.",
    "Installed": "Khuligan is installed",
    "WhereToFind": (
        "You will find it in the Start menu. A double click on a saved game opens it too."
    ),
    "Play": "Start the game",
    "GamesStay": "The program will be removed. Your saved games, records and settings stay.",
    "SavedGame": "Khuligan game",
    "Running": "Khuligan is running. Close it and try again; your game is kept.",
    "OldWindows": "Khuligan needs 64-bit Windows 10 or later.",
}
PORTABLE = "Khuligan keeps your settings, autosaves and records in this folder."
ALL = [*LINUX.values(), *WINDOWS.values(), PORTABLE]
