from play.models.journal import Note, NoteVersion

__all__ = ["Note", "NoteVersion"]
