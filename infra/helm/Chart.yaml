apiVersion: v2
name: groundwire
description: Checks what a language model says against evidence, claim by claim.
type: application
version: 0.1.0
appVersion: 0.1.0
