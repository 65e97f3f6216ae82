format: 1
name: First Contact
language: en
object_backs: objects
