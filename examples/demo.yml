# `npm start` runs this config. Its three scripted agents need no API key and no container engine.
tasks: payments/qr/*
arms: [reference, flawed, noop]
sandbox: host
