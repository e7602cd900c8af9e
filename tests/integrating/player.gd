extends SceneTree
# Plays the example scene on Godot 3, and prints what a player would see.

const LINES = ["Open the gate.", "I will pay 2 pence.", "Open the gate.", "Where does the road go?"]

var gate
var said = 0
var waiting = true


func _initialize():
	gate = load("res://gate.tscn").instance()
	var client = gate.get_node("Client")
	client.program = OS.get_environment("PROGRAM")
	client.port = int(OS.get_environment("PORT"))
	client.model = "none"
	client.connect("received", self, "on_received")
	client.connect("lost", self, "on_lost")
	gate.get_node("Voice").connect("mouth_changed", self, "on_mouth")
	gate.get_node("Voice").connect("began", self, "on_began")
	root.add_child(gate)


func _idle(_delta):
	if not waiting and not gate.get_node("Voice").is_speaking() and said < LINES.size():
		waiting = true
		gate.get_node("Line").emit_signal("text_changed", LINES[said])
		gate.get_node("Line").emit_signal("text_entered", LINES[said])
		said += 1


func on_received(event):
	if event["event"] == "done":
		call_deferred("show_turn")
	elif event["event"] == "opened":
		waiting = false
	elif event["event"] == "error":
		on_lost(event["message"])
	elif event["event"] == "snapshot":
		print("history: ", to_json(event["state"]["conversation"]["history"][LINES.size() - 1]))
		quit()


func show_turn():
	print("turn: ", gate.get_node("Subtitle").text, "| ", gate.get_node("Status").text)
	waiting = false


func on_mouth(shape):
	print("mouth: ", shape)


func on_began(text):
	if text.begins_with("Few come back"):
		gate.say("Enough, Zoë!")
		gate.get_node("Client").send("snapshot", {"agent": "keeper"})


func on_lost(reason):
	print("lost: ", reason)
	quit(1)
