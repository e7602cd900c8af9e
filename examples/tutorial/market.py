import pygame

from npc_runtime import Audio, Error, Headset, Notice, Paused, Runtime, Sentence


def haggle(price, act, amount):
    """The game's rule, with a floor of 12. It gives the new price, and the node to go on at."""
    lowest = max(12, price - 3)
    if act == "offer":
        return (min(amount, price), "sold") if amount >= lowest else (lowest, "counter")
    return price, "sold" if act == "accept" else None


pygame.init()
screen, font = pygame.display.set_mode((800, 240)), pygame.font.Font(None, 32)
clock, typed, said, price, sold = pygame.time.Clock(), "", "Make me an offer.", 20, False

with Runtime() as runtime, Headset(microphone_on=False) as headset:
    headset.partner = pedlar = runtime.agent("pedlar.yaml")
    while not pygame.event.peek(pygame.QUIT):
        for event in pygame.event.get(exclude=pygame.QUIT):
            if event.type == pygame.TEXTINPUT:
                pedlar.draft(typed := typed + event.text)
            elif event.type == pygame.KEYDOWN and event.key == pygame.K_BACKSPACE:
                typed = typed[:-1]
            elif event.type == pygame.KEYDOWN and event.key == pygame.K_RETURN and not sold:
                headset.interrupt()
                pedlar.say(typed)
                typed = said = ""
        for event in runtime.poll():
            if isinstance(event, Paused):
                price, node = haggle(price, event.values["act"], event.values["amount"])
                pedlar.variables["price"], sold = price, node == "sold"
                pedlar.resume(node)
            elif isinstance(event, Sentence):
                said += event.text + " "
            elif isinstance(event, Audio):
                headset.play(event)
            elif isinstance(event, Notice | Error):
                print(event.message)
        for notice in headset.update():
            print(notice)
        screen.fill("black")
        words = f"{'Sold' if sold else 'Lantern'}: {price}\n\n{said}\n\n> {typed}"
        screen.blit(font.render(words, True, "wheat", wraplength=760), (20, 20))
        pygame.display.flip()
        clock.tick(60)
