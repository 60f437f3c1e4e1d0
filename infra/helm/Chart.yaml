apiVersion: v2
name: groundwire
description: Checks what a language model says against evidence, claim by claim.
type: application
version: 0.2.0
appVersion: 0.2.0
