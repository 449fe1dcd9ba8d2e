<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="$mime_type">
    <comment>Khuligan game</comment>
    <comment xml:lang="ru">Партия «Хулигана»</comment>
    <sub-class-of type="application/json"/>
    <icon name="khuligan"/>
    <glob pattern="*.khuligan"/>
  </mime-type>
</mime-info>
