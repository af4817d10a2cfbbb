"""An empty window of Qt 5's web engine, which is Chromium 87. It is run by the system's own Python."""

import sys

from PyQt5.QtCore import QUrl
from PyQt5.QtWebEngineWidgets import QWebEnginePage, QWebEngineProfile, QWebEngineView
from PyQt5.QtWidgets import QApplication

application = QApplication(sys.argv[:1])
private = QWebEngineProfile()
view = QWebEngineView()
view.setPage(QWebEnginePage(private, view))
view.resize(int(sys.argv[1]), int(sys.argv[2]))
view.load(QUrl("about:blank"))
view.show()
application.exec()
