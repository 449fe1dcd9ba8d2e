"""The drawings that figures are put together from, in the notation of `easel`."""
