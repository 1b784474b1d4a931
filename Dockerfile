FROM python:3.12-slim

COPY . /source
RUN pip install --no-cache-dir --constraint /source/constraints.txt "/source[postgres]" \
    && rm -r /source \
    && useradd --create-home kikidasu \
    && install -d -o kikidasu -m 700 /data

USER kikidasu
# The base model is downloaded into the volume on the first run.
ENV KIKIDASU_HOME=/data HF_HOME=/data/models KIKIDASU_HOST=0.0.0.0 KIKIDASU_LOG_FORMAT=json
VOLUME /data
EXPOSE 8000
HEALTHCHECK --start-period=5m CMD ["python", "-c", "import http.client as h; c = h.HTTPConnection('127.0.0.1', 8000, timeout=5); c.request('GET', '/health'); exit(c.getresponse().status != 200)"]
ENTRYPOINT ["kikidasu"]
CMD ["serve", "--no-browser"]
