"""The pencilmark-dask driver. Only its command line is a public interface."""
