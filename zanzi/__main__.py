"""python -m zanzi"""

from zanzi.cli import main

main()
