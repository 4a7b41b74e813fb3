from django.db import models


class Invoice(models.Model):
    number = models.CharField(max_length=40)  # not unique, so that a second entry would show
    supplier = models.CharField(max_length=100)
    issued = models.DateField()
    total = models.DecimalField(max_digits=10, decimal_places=2)

    def __str__(self) -> str:
        return self.number
