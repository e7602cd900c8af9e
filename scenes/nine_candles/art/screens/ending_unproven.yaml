flames: []
rain: []
