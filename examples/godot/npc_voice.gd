extends AudioStreamPlayer
## Plays the bridge's audio events back to back, and follows the mouth.

## A sentence has started to sound.
signal began(text: String)
## One of closed, small, open, wide, round and teeth.
signal mouth_changed(shape: String)

var _waiting := []
var _mouths := []
var _shape := "closed"
var _turn := 0
var _finished_seconds := 0.0


func _process(_delta: float) -> void:
	if not playing:
		_advance()
	var shape := "closed"
	for mouth in _mouths:
		if mouth[0] <= get_playback_position():
			shape = mouth[1]
	if shape != _shape:
		_shape = shape
		mouth_changed.emit(shape)


func enqueue(audio: Dictionary) -> void:
	_waiting.append(audio)


func is_speaking() -> bool:
	return playing or not _waiting.is_empty()


## Stops. Returns the seconds of this turn that were heard, for the bridge's `cancel`.
func interrupt(turn: int) -> float:
	var heard := _finished_seconds + (get_playback_position() if playing else 0.0)
	stop()
	stream = null
	_waiting.clear()
	return heard if turn == _turn else 0.0


func _advance() -> void:
	if stream != null:
		_finished_seconds += stream.get_length()
		stream = null
	_mouths = []
	if _waiting.is_empty():
		return
	var audio: Dictionary = _waiting.pop_front()
	if int(audio["turn"]) != _turn:
		_turn = int(audio["turn"])
		_finished_seconds = 0.0
	var clip := AudioStreamWAV.new()
	clip.format = AudioStreamWAV.FORMAT_16_BITS
	clip.mix_rate = int(audio["rate"])
	clip.data = Marshalls.base64_to_raw(audio["pcm"])
	stream = clip
	_mouths = audio["mouths"]
	play()
	began.emit(audio["text"])
