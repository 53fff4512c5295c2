from models_gguf.errors import CancelledError
from models_gguf.failures import Failures
from models_gguf.library import Library, ModelSettings
from tests.ui.desk import LEFT
from ui.parts.dialogs import ChoiceDialog


def settings_of(desk):
    desk.click(desk.window.sidebar.buttons[2])
    return desk.window.settings


def select(models, name):
    items = (models.list.topLevelItem(index) for index in range(models.list.topLevelItemCount()))
    models.list.setCurrentItem(next(item for item in items if item.text(0) == name))


def test_a_model_is_imported_checked_and_set_aside(open_desk, gguf, monkeypatch):
    desk = open_desk(model=None)
    # All the built-in cases would take minutes.
    name, question = next(iter(desk.service.models._questions().items()))
    one_case = {name: question.model_copy(update={"checks": question.checks[:1]})}
    monkeypatch.setattr(desk.service.models, "_questions", lambda: one_case)
    models = settings_of(desk).models
    assert desk.window.sidebar.state.text() == "No model"
    desk.pick(models.bring, ".gguf")
    desk.name_file(gguf)
    assert desk.window.sidebar.state.text() == "Model ready"
    desk.click(models.check)
    assert " right. " in models.news.text()
    select(models, "No model")
    desk.click(models.use)
    assert desk.service.models.current() is None
    assert desk.window.sidebar.state.text() == "No model"


def test_a_file_that_is_no_model_is_refused_with_a_sentence(desk):
    models = settings_of(desk).models
    desk.pick(models.bring, ".gguf")
    desk.name_file(desk.write("notes.gguf", "not a model"))
    assert "not a GGUF model" in models.news.text()


def test_an_install_shows_its_progress_and_can_be_cancelled(desk, monkeypatch):
    def download(name, progress, cancel):
        progress(f"Downloading {name}", 3_000_000_000, 4_000_000_000)
        cancel.wait()
        raise CancelledError

    monkeypatch.setattr(desk.service.models, "install", download)
    models = settings_of(desk).models
    select(models, "smollm2-1.7b")
    desk.qtbot.mouseClick(models.install, LEFT)
    desk.qtbot.waitUntil(lambda: models.news.text() == "Downloading smollm2-1.7b: 3.0 GB of 4.0 GB")
    assert models.progress.value() / models.progress.maximum() == 0.75
    desk.click(models.cancel)
    assert models.news.text() == "Cancelled." and models.install.isEnabled()


def test_threads_and_layers_are_saved(desk):
    page = settings_of(desk)
    page.threads.setValue(3)
    page.gpu_layers.setValue(20)
    desk.settle()
    saved = desk.service.models.settings()
    assert (saved.threads, saved.gpu_layers) == (3, 20)


def test_a_model_that_keeps_failing_shows_when_it_is_tried_again(open_desk):
    library = Library()
    library.save_settings(ModelSettings(default="first"))
    (library.folder / "first.gguf").write_bytes(b"half a download")
    for _ in range(5):
        Failures(library.folder).note("first", "The model stopped unexpectedly.")
    desk = open_desk(model=None)
    sidebar, models = desk.window.sidebar, settings_of(desk).models
    assert sidebar.state.text() == "Model stopped" and "tried again from" in models.trouble.text()
    desk.click(models.retry)
    assert sidebar.state.text() == "Model ready" and not models.trouble.isVisible()


def test_settings_show_what_the_command_line_changed(desk):
    desk.service.models.forbid_downloads()
    assert not settings_of(desk).models.forbid.isVisible()


def test_downloads_are_turned_off_only_after_a_question(desk):
    models = settings_of(desk).models
    desk.click(models.forbid)
    assert desk.service.models.downloads_forbidden_by() is None
    desk.click(models.findChild(ChoiceDialog).choices["Turn them off"])
    assert desk.service.models.downloads_forbidden_by()
    assert not (models.install.isVisible() or models.best.isVisible()) and models.bring.isEnabled()
