"""A die in space: where it is, and how it is turned."""

from typing import NamedTuple

from PySide6.QtGui import QQuaternion, QVector3D

from khuligan_gui.scene.geometry import Spot

# Each face's outward direction in the die's own axes. Opposite faces sum to 7.
NORMALS = {
    1: QVector3D(0, 0, 1),
    2: QVector3D(1, 0, 0),
    3: QVector3D(0, 1, 0),
    4: QVector3D(0, -1, 0),
    5: QVector3D(-1, 0, 0),
    6: QVector3D(0, 0, -1),
}
UP = NORMALS[1]


class Pose(NamedTuple):
    x: float
    y: float
    # The height above the felt.
    z: float
    size: float
    turn: QQuaternion

    def towards(self, other: "Pose", share: float) -> "Pose":
        x, y, z, size = (a + (b - a) * share for a, b in zip(self[:4], other[:4], strict=True))
        return Pose(x, y, z, size, QQuaternion.slerp(self.turn, other.turn, share))


def resting(face: int, spot: Spot) -> Pose:
    face_up = QQuaternion.rotationTo(NORMALS[face], UP)
    turn = QQuaternion.fromAxisAndAngle(UP, spot.yaw) * face_up
    return Pose(spot.x, spot.y, 0, spot.size, turn)
