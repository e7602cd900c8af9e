facts:
  - id: bridge
    text: The bridge washed away in spring.
    asks: ["What happened to the bridge?"]
  - id: flood
    text: The lower meadow is flooded.
    asks: ["Is the meadow flooded?"]
    when: river.high
