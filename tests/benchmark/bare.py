"""The yardstick: a bare PySide6 window with a table and a graphics view."""

from PySide6.QtWidgets import (
    QApplication,
    QGraphicsScene,
    QGraphicsView,
    QMainWindow,
    QSplitter,
    QTableWidget,
)

if __name__ == "__main__":
    application, scene = QApplication([]), QGraphicsScene()
    window, splitter = QMainWindow(), QSplitter()
    scene.addEllipse(0, 0, 80, 80)
    splitter.addWidget(QGraphicsView(scene))
    splitter.addWidget(QTableWidget(8, 2))
    window.setCentralWidget(splitter)
    window.resize(1180, 760)
    window.show()
    application.exec()
